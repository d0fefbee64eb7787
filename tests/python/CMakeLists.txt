# An interpreter that was built without a sanitizer cannot load a module that was built with one.
if(MOBTICK_PYTHON AND NOT MOBTICK_SANITIZE)
  file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
  foreach(file IN LISTS parts)
    string(REGEX REPLACE "^test_(.*)\\.py$" "Python.\\1" name ${file})
    add_test(NAME ${name} COMMAND ${Python_EXECUTABLE} -m pytest ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    set_tests_properties(${name} PROPERTIES
      ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python LABELS python TIMEOUT 300)
  endforeach()
endif()
