// Made by tools/generate_tables.py from net.minestom:data:26.1.2-rv1. Do not edit. See NOTICE.md.

enum class StatusOut : std::uint8_t {
  ServerInfo, Ping, End
};

enum class StatusIn : std::uint8_t {
  PingStart, Ping, End
};

enum class LoginOut : std::uint8_t {
  Disconnect, EncryptionBegin, Success, Compress, LoginPluginRequest, CookieRequest, End
};

enum class LoginIn : std::uint8_t {
  LoginStart, EncryptionBegin, LoginPluginResponse, LoginAcknowledged, CookieResponse, End
};

enum class ConfigurationOut : std::uint8_t {
  CookieRequest, CustomPayload, Disconnect, FinishConfiguration, KeepAlive, Ping, ResetChat, RegistryData,
  RemoveResourcePack, AddResourcePack, StoreCookie, Transfer, FeatureFlags, Tags, SelectKnownPacks,
  CustomReportDetails, ServerLinks, ClearDialog, ShowDialog, CodeOfConduct, End
};

enum class ConfigurationIn : std::uint8_t {
  Settings, CookieResponse, CustomPayload, FinishConfiguration, KeepAlive, Pong, ResourcePackReceive,
  SelectKnownPacks, CustomClickAction, AcceptCodeOfConduct, End
};

enum class PlayOut : std::uint8_t {
  BundleDelimiter, SpawnEntity, Animation, Statistics, AcknowledgePlayerDigging, BlockBreakAnimation,
  TileEntityData, BlockAction, BlockChange, BossBar, Difficulty, ChunkBatchFinished, ChunkBatchStart,
  ChunkBiomes, ClearTitles, TabComplete, DeclareCommands, CloseWindow, WindowItems, CraftProgressBar, SetSlot,
  CookieRequest, SetCooldown, ChatSuggestions, CustomPayload, DamageEvent, DebugBlockValue, DebugChunkValue,
  DebugEntityValue, DebugEvent, DebugSample, HideMessage, KickDisconnect, ProfilelessChat, EntityStatus,
  SyncEntityPosition, Explosion, UnloadChunk, GameStateChange, GameRuleValues, GameTestHighlightPos,
  OpenHorseWindow, HurtAnimation, InitializeWorldBorder, KeepAlive, MapChunk, WorldEvent, WorldParticles,
  UpdateLight, Login, LowDiskSpaceWarning, Map, TradeList, RelEntityMove, EntityMoveLook, MoveMinecart,
  EntityLook, VehicleMove, OpenBook, OpenWindow, OpenSignEntity, Ping, PingResponse, CraftRecipeResponse,
  Abilities, PlayerChat, EndCombatEvent, EnterCombatEvent, DeathCombatEvent, PlayerRemove, PlayerInfo,
  FacePlayer, Position, PlayerRotation, RecipeBookAdd, RecipeBookRemove, RecipeBookSettings, EntityDestroy,
  RemoveEntityEffect, ResetScore, RemoveResourcePack, AddResourcePack, Respawn, EntityHeadRotation,
  MultiBlockChange, SelectAdvancementTab, ServerData, ActionBar, WorldBorderCenter, WorldBorderLerpSize,
  WorldBorderSize, WorldBorderWarningDelay, WorldBorderWarningReach, Camera, UpdateViewPosition,
  UpdateViewDistance, SetCursorItem, SpawnPosition, ScoreboardDisplayObjective, EntityMetadata, AttachEntity,
  EntityVelocity, EntityEquipment, Experience, UpdateHealth, HeldItemSlot, ScoreboardObjective, SetPassengers,
  SetPlayerInventory, Teams, ScoreboardScore, SimulationDistance, SetTitleSubtitle, UpdateTime, SetTitleText,
  SetTitleTime, EntitySoundEffect, SoundEffect, StartConfiguration, StopSound, StoreCookie, SystemChat,
  PlayerlistHeader, NbtQueryResponse, Collect, EntityTeleport, TestInstanceBlockStatus, SetTickingState,
  StepTick, Transfer, Advancements, EntityUpdateAttributes, EntityEffect, DeclareRecipes, Tags,
  SetProjectilePower, CustomReportDetails, ServerLinks, TrackedWaypoint, ClearDialog, ShowDialog, End
};

enum class PlayIn : std::uint8_t {
  TeleportConfirm, Attack, QueryBlockNbt, SelectBundleItem, SetDifficulty, ChangeGamemode,
  MessageAcknowledgement, ChatCommand, ChatCommandSigned, ChatMessage, ChatSessionUpdate, ChunkBatchReceived,
  ClientCommand, TickEnd, Settings, TabComplete, ConfigurationAcknowledged, EnchantItem, WindowClick,
  CloseWindow, SetSlotState, CookieResponse, CustomPayload, DebugSubscriptionRequest, EditBook,
  QueryEntityNbt, UseEntity, GenerateStructure, KeepAlive, LockDifficulty, Position, PositionLook, Look,
  Flying, VehicleMove, SteerBoat, PickItemFromBlock, PickItemFromEntity, PingRequest, CraftRecipeRequest,
  Abilities, BlockDig, EntityAction, PlayerInput, PlayerLoaded, Pong, RecipeBook, DisplayedRecipe, NameItem,
  ResourcePackReceive, AdvancementTab, SelectTrade, SetBeaconEffect, HeldItemSlot, UpdateCommandBlock,
  UpdateCommandBlockMinecart, SetCreativeSlot, SetGameRule, UpdateJigsawBlock, UpdateStructureBlock,
  SetTestBlock, UpdateSign, SpectateEntity, ArmAnimation, Spectate, TestInstanceBlockAction, BlockPlace,
  UseItem, CustomClickAction, End
};
