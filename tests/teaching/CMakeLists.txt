find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)

hotseat_test(reports WIDGETS LINK hotseat_ui ${ZIP_LIBRARY})
target_include_directories(reportstest SYSTEM PRIVATE ${ZIP_INCLUDE_DIR})
