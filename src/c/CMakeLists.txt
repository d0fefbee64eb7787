# It uses no layer, so it can include only the public headers.
mobtick_layer(c
  SOURCES bestiary.cpp commands.cpp errors.cpp events.cpp frame.cpp handles.cpp hooks.cpp keys.cpp names.cpp
          queries.cpp save.cpp scenario.cpp scope.cpp simulation.cpp states.cpp world.cpp
  PRIVATE fmt::fmt)
