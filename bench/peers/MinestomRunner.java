import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import net.minestom.server.MinecraftServer;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.ai.GoalSelector;
import net.minestom.server.entity.ai.TargetSelector;
import net.minestom.server.entity.ai.goal.MeleeAttackGoal;
import net.minestom.server.entity.ai.goal.RandomStrollGoal;
import net.minestom.server.entity.pathfinding.PPath;
import net.minestom.server.entity.pathfinding.generators.GroundNodeGenerator;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** Plays a scene on Minestom, ticked by hand and with no socket: MinestomRunner SCENE.json OUTCOME.json */
public class MinestomRunner {
  // The first round only warms up the compiler.
  static final int LEAST_ROUNDS = 2;
  static final int MOST_ROUNDS = 10;
  static final double ENOUGH_SECONDS = 20;
  static final long TICK_NANOS = 50_000_000;

  // As Mobtick's cows: on every 20th tick an idle one sets off, one time in 6, for somewhere within 10
  // blocks.
  static final int STROLL_PERIOD = 20;
  static final int STROLL_RARITY = 6;
  static final int STROLL_RANGE = 10;

  record Wall(int[] low, int[] high) {}

  record Target(double[] start, double[] end) {}

  record Scene(String kind, int size, List<double[]> positions, List<Wall> walls, List<Target> targets,
      int ground, int stack, int warmTicks, int timedTicks) {}

  record
      Outcome(double cpuSecondsPerTick, List<double[]> before, List<double[]> after, List<Integer> stacks) {}

  /**
   * Starts Minestom's stroll by ticks. Its own timer reads the wall clock, so a slow run would stroll more
   * often. The cows share one goal, because each holds a list of the 9,261 places in its range.
   */
  final class Stroll extends GoalSelector {
    Stroll(EntityCreature cow) {
      super(cow);
    }

    @Override
    public boolean shouldStart() {
      boolean due = (entityCreature.getAliveTicks() + entityCreature.getEntityId()) % STROLL_PERIOD == 0;
      return due && random.nextInt(STROLL_RARITY) == 0 && isIdle();
    }

    private boolean isIdle() {
      var navigator = entityCreature.getNavigator();
      return navigator.isComplete() || navigator.getState() != PPath.State.FOLLOWING;
    }

    @Override
    public void start() {
      sharedStroll.setEntityCreature(entityCreature);
      sharedStroll.start();
    }

    @Override
    public void tick(long time) {}

    @Override
    public boolean shouldEnd() {
      return true;
    }

    @Override
    public void end() {}
  }

  /**
   * Lifts a stroll's destination to the surface. Nearly half are underground, and the vain searches for those
   * would be most of a cow's cost.
   */
  final class SurfaceNodes extends GroundNodeGenerator {
    @Override
    public OptionalDouble gravitySnap(
        Block.Getter blocks, double x, double y, double z, BoundingBox body, double maxFall) {
      return super.gravitySnap(blocks, x, Math.max(y, scene.ground), z, body, maxFall);
    }
  }

  /** Spares a zombie ClosestEntityTarget, which goes through all the entities in range on every tick. */
  static final class GivenTarget extends TargetSelector {
    private final Entity target;

    GivenTarget(EntityCreature hunter, Entity target) {
      super(hunter);
      this.target = target;
    }

    @Override
    public Entity findTarget() {
      return target;
    }
  }

  private final Scene scene;
  private final Instance world = MinecraftServer.getInstanceManager().createInstanceContainer();
  private final SplittableRandom random = new SplittableRandom(0);
  private final RandomStrollGoal sharedStroll = new RandomStrollGoal(null, STROLL_RANGE);
  // Cooldowns read the time that a tick is given, so each tick is given 50 ms more than the last.
  private long clock = System.nanoTime();

  MinestomRunner(Scene scene) {
    this.scene = scene;
    world.setGenerator(unit -> unit.modifier().fillHeight(0, scene.ground, Block.STONE));
    // One chunk more all round, since a route search may look past the edge.
    for (int x = -1; x <= scene.size / 16; x++) {
      for (int z = -1; z <= scene.size / 16; z++) world.loadChunk(x, z).join();
    }
    scene.walls.forEach(this::build);
  }

  private void build(Wall wall) {
    for (int x = wall.low[0]; x <= wall.high[0]; x++) {
      for (int y = wall.low[1]; y <= wall.high[1]; y++) {
        for (int z = wall.low[2]; z <= wall.high[2]; z++) world.setBlock(x, y, z, Block.STONE);
      }
    }
  }

  private Entity item() {
    var item = new ItemEntity(ItemStack.of(Material.STONE, scene.stack));
    // Full stacks cannot merge, but each would go through its chunk's items twice a second to find that out.
    item.setMergeable(false);
    return item;
  }

  private Entity cow() {
    var cow = new EntityCreature(EntityType.COW);
    cow.getNavigator().setNodeGenerator(SurfaceNodes::new);
    cow.addAIGroup(List.of(new Stroll(cow)), List.of());
    return cow;
  }

  private Entity zombie(Entity target) {
    var zombie = new EntityCreature(EntityType.ZOMBIE);
    var melee = new MeleeAttackGoal(zombie, 1.6, Duration.ofSeconds(1));
    zombie.addAIGroup(List.of(melee), List.of(new GivenTarget(zombie, target)));
    return zombie;
  }

  private Entity spawn(Entity entity, double[] position) {
    entity.setInstance(world, toPos(position)).join();
    return entity;
  }

  private List<Entity> populate(List<double[]> positions, List<Entity> targets) {
    var entities = new ArrayList<Entity>();
    for (double[] position : positions) {
      Entity entity = switch (scene.kind) {
        case "items" -> item();
        case "stroll", "pen" -> cow();
        case "hunt" -> zombie(targets.get(entities.size() % targets.size()));
        default -> throw new IllegalArgumentException("unknown scene " + scene.kind);
      };
      entities.add(spawn(entity, position));
    }
    return entities;
  }

  private void tick(int times) {
    for (int i = 0; i < times; i++) {
      clock += TICK_NANOS;
      MinecraftServer.process().ticker().tick(clock);
    }
  }

  Outcome play(List<double[]> positions) {
    List<Entity> targets = scene.targets.stream()
                               .map(target -> spawn(new LivingEntity(EntityType.PLAYER), target.start))
                               .toList();
    List<Entity> entities = populate(positions, targets);
    // Collecting packs the entities together, and keeps the last round's litter out of this one.
    System.gc();
    tick(scene.warmTicks);
    for (int i = 0; i < targets.size(); i++) targets.get(i).teleport(toPos(scene.targets.get(i).end)).join();

    List<double[]> before = places(entities);
    double start = cpuSeconds();
    tick(scene.timedTicks);
    double seconds = cpuSeconds() - start;
    var outcome = new Outcome(seconds / scene.timedTicks, before, places(entities), stacks(entities));

    entities.forEach(Entity::remove);
    targets.forEach(Entity::remove);
    tick(1);
    return outcome;
  }

  Outcome measure() {
    double start = cpuSeconds();
    Outcome best = null;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      if (round >= LEAST_ROUNDS && cpuSeconds() - start > ENOUGH_SECONDS) break;
      Outcome outcome = play(scene.positions);
      if (best == null || outcome.cpuSecondsPerTick < best.cpuSecondsPerTick) best = outcome;
    }
    double empty = play(List.of()).cpuSecondsPerTick;
    return new Outcome(best.cpuSecondsPerTick - empty, best.before, best.after, best.stacks);
  }

  static Pos toPos(double[] position) {
    return new Pos(position[0], position[1], position[2]);
  }

  static List<double[]> places(List<Entity> entities) {
    return entities.stream()
        .filter(entity -> !entity.isRemoved())
        .map(Entity::getPosition)
        .map(pos -> new double[] {pos.x(), pos.y(), pos.z()})
        .toList();
  }

  static List<Integer> stacks(List<Entity> entities) {
    var stacks = new ArrayList<Integer>();
    for (Entity entity : entities) {
      if (entity instanceof ItemEntity item) stacks.add(item.getItemStack().amount());
    }
    return stacks;
  }

  static double cpuSeconds() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime() / 1e9;
  }

  static void fail(Throwable error) {
    error.printStackTrace();
    Runtime.getRuntime().halt(1);
  }

  public static void main(String[] args) throws IOException {
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
    Gson json =
        new GsonBuilder().setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES).create();
    Scene scene = json.fromJson(Files.readString(Path.of(args[0])), Scene.class);
    MinecraftServer.init();
    // Minestom would log an entity's failed tick and go on.
    MinecraftServer.getExceptionManager().setExceptionHandler(MinestomRunner::fail);
    MinecraftServer.process().dispatcher().start();
    Files.writeString(Path.of(args[1]), json.toJson(new MinestomRunner(scene).measure()));
    System.exit(0);
  }
}
