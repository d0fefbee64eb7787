mobtick_tests(player
  SOURCES digging_test.cpp hands_test.cpp life_test.cpp poses_test.cpp random_play_test.cpp screens_test.cpp
          steering_test.cpp
  USES test_scenes)
