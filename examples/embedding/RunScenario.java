// Runs a scenario to its end through mobtick.h, and prints where things are and the hash.
//
//   java --enable-native-access=ALL-UNNAMED RunScenario.java path/to/libmobtick.so ../duel.toml
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Path;
import java.util.Locale;

public final class RunScenario {
  // A mobtick_frame is four 8-byte fields. The offsets in a mobtick_frame_entity are in mobtick/c/frame.h.
  private static final long FRAME_BYTES = 32, FRAME_PIN = 0, FRAME_ENTITIES = 16, FRAME_COUNT = 24;
  private static final long ENTITY_BYTES = 88, ENTITY_X = 0, ENTITY_Y = 8, ENTITY_Z = 16, ENTITY_ID = 56;
  private static final int MOST_SHOWN = 5;

  private static final class MobtickException extends Exception {
    MobtickException(int status, String message) {
      super(message + " (status " + status + ")");
    }
  }

  private final SymbolLookup library;
  private final MethodHandle errorMessage, open, finish, hash, destroySim, createReader, destroyReader, pin,
      unpin;

  private RunScenario(Path file) {
    library = SymbolLookup.libraryLookup(file, Arena.global());
    errorMessage = function("mobtick_error_message", ADDRESS);
    open = function("mobtick_scenario_open", JAVA_INT, ADDRESS, ADDRESS, ADDRESS);
    finish = function("mobtick_scenario_finish", JAVA_INT, JAVA_LONG);
    hash = function("mobtick_sim_hash", JAVA_INT, JAVA_LONG, ADDRESS);
    destroySim = function("mobtick_sim_destroy", JAVA_INT, JAVA_LONG);
    createReader = function("mobtick_reader_create", JAVA_INT, JAVA_LONG, ADDRESS);
    destroyReader = function("mobtick_reader_destroy", JAVA_INT, JAVA_LONG);
    pin = function("mobtick_frame_pin", JAVA_INT, JAVA_LONG, ADDRESS);
    unpin = function("mobtick_frame_unpin", JAVA_INT, JAVA_LONG);
  }

  private MethodHandle function(String name, MemoryLayout result, MemoryLayout... parameters) {
    FunctionDescriptor descriptor = FunctionDescriptor.of(result, parameters);
    return Linker.nativeLinker().downcallHandle(library.find(name).orElseThrow(), descriptor);
  }

  /** The message belongs to the thread, so it is fetched at once. */
  private void call(MethodHandle function, Object... arguments) throws Throwable {
    int status = (int) function.invokeWithArguments(arguments);
    if (status == 0) return;
    MemorySegment message = (MemorySegment) errorMessage.invoke();
    throw new MobtickException(status, message.reinterpret(Long.MAX_VALUE).getString(0));
  }

  private void run(String scenario, Arena arena) throws Throwable {
    MemorySegment result = arena.allocate(JAVA_LONG);
    call(open, arena.allocateFrom(scenario), MemorySegment.NULL, result);
    long sim = result.get(JAVA_LONG, 0);
    long reader = 0;
    try {
      call(finish, sim);
      call(createReader, sim, result);
      reader = result.get(JAVA_LONG, 0);
      printPositions(reader, arena);
      call(hash, sim, result);
      System.out.printf("%016x%n", result.get(JAVA_LONG, 0));
    } finally {
      call(destroyReader, reader);
      call(destroySim, sim);
    }
  }

  /** Reads the engine's own array, which is not copied. */
  private void printPositions(long reader, Arena arena) throws Throwable {
    MemorySegment frame = arena.allocate(FRAME_BYTES, Long.BYTES);
    call(pin, reader, frame);
    long count = frame.get(JAVA_LONG, FRAME_COUNT);
    MemorySegment entities = frame.get(ADDRESS, FRAME_ENTITIES).reinterpret(count * ENTITY_BYTES);
    System.out.println("entities: " + count);
    for (long i = 0; i < Math.min(count, MOST_SHOWN); i++) {
      MemorySegment entity = entities.asSlice(i * ENTITY_BYTES, ENTITY_BYTES);
      System.out.printf(Locale.ROOT, "%d is at %.2f %.2f %.2f%n", entity.get(JAVA_INT, ENTITY_ID),
          entity.get(JAVA_DOUBLE, ENTITY_X), entity.get(JAVA_DOUBLE, ENTITY_Y),
          entity.get(JAVA_DOUBLE, ENTITY_Z));
    }
    call(unpin, frame.get(JAVA_LONG, FRAME_PIN));
  }

  public static void main(String[] args) throws Throwable {
    if (args.length != 2) {
      System.err.println("usage: RunScenario LIBRARY SCENARIO");
      System.exit(2);
    }
    try (Arena arena = Arena.ofConfined()) {
      new RunScenario(Path.of(args[0])).run(args[1], arena);
    } catch (MobtickException error) {
      System.err.println(error.getMessage());
      System.exit(1);
    }
  }
}
