# CPack runs this on each package that it has made. For a .deb's Installed-Size it counts each link
# as the file behind it, so xise-clang some twenty times. This puts the true size there.

list(FILTER CPACK_PACKAGE_FILES INCLUDE REGEX "\\.deb$")
foreach(deb ${CPACK_PACKAGE_FILES})
  execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY}
    COMMAND sh -ec [[
      size=$(du --summarize --apparent-size --block-size=1K usr | cut -f 1)
      dpkg-deb --control "$0" DEBIAN
      sed -i "s/^Installed-Size:.*/Installed-Size: $size/" DEBIAN/control
      tar -czf control.tar.gz --owner=0 --group=0 -C DEBIAN .
      ar rD "$0" control.tar.gz]] ${deb})
endforeach()
