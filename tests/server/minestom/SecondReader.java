import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import net.minestom.server.MinecraftServer;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.PacketVanilla;
import net.minestom.server.network.packet.server.play.ChunkDataPacket;
import net.minestom.server.network.packet.server.play.data.ChunkData;

/** Reads each captured packet with Minestom, and fails unless every byte is used. It opens no socket. */
final class SecondReader {
  private static final int SECTIONS = 24;

  private final Map<String, Integer> read = new TreeMap<>();
  private final Map<String, Integer> faults = new TreeMap<>();

  public static void main(String[] arguments) throws IOException {
    MinecraftServer.init(); // For its registries.
    var reader = new SecondReader();
    try (var lines = Files.lines(Path.of(arguments[0]))) {
      lines.forEach(reader::check);
    }
    reader.read.forEach((name, count) -> System.out.printf("read  %7d %s%n", count, name));
    reader.faults.forEach((fault, count) -> System.out.printf("FAULT %7d %s%n", count, fault));
    System.exit(reader.faults.isEmpty() && !reader.read.isEmpty() ? 0 : 1);
  }

  private void check(String line) {
    String[] words = line.split(" ");
    var state = ConnectionState.valueOf(words[0].toUpperCase(Locale.ROOT));
    NetworkBuffer buffer = wrap(Base64.getDecoder().decode(words[1]));
    int id = buffer.read(NetworkBuffer.VAR_INT);
    var form = PacketVanilla.SERVER_PACKET_PARSER.stateRegistry(state).packetInfo(id);
    String name = state + " " + form.packetClass().getSimpleName();
    try {
      if (form.serializer().read(buffer) instanceof ChunkDataPacket chunk) checkSections(chunk.chunkData());
      requireEnd(buffer);
      read.merge(name, 1, Integer::sum);
    } catch (RuntimeException fault) {
      faults.merge(name + ": " + fault, 1, Integer::sum);
    }
  }

  private static void checkSections(ChunkData chunk) {
    NetworkBuffer buffer = wrap(chunk.data());
    var section = ChunkData.Section.networkType(MinecraftServer.getBiomeRegistry().size());
    for (int index = 0; index < SECTIONS; index++) buffer.read(section);
    requireEnd(buffer);
  }

  private static NetworkBuffer wrap(byte[] bytes) {
    return NetworkBuffer.wrap(bytes, 0, bytes.length, MinecraftServer.process());
  }

  private static void requireEnd(NetworkBuffer buffer) {
    if (buffer.readableBytes() > 0) throw new IllegalStateException("bytes are left over");
  }
}
