# Sets XISE_VERSION to the release that <xise/common.h> names.

get_filename_component(header "${CMAKE_CURRENT_LIST_DIR}/../runtime/include/xise/common.h" ABSOLUTE)
file(STRINGS "${header}" line REGEX "^#define XISE_VERSION ")
string(REGEX MATCH "[0-9.]+" XISE_VERSION "${line}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
