# The objects of libxise. Each is compiled once, however many archives hold it.

# An archive may take each of these parts from another variant. The last three have back ends.
file(GLOB hashes_sources CONFIGURE_DEPENDS ${runtime}/sha2/*.c ${runtime}/hmac/*.c)
file(GLOB binary_sources CONFIGURE_DEPENDS ${runtime}/gf2/*.c ${runtime}/ec2m/*.c
  ${runtime}/hec/*.c)
list(FILTER binary_sources EXCLUDE REGEX "/sign\\.c$")
file(GLOB present_sources CONFIGURE_DEPENDS ${runtime}/present/*.c)
file(GLOB curve25519_sources CONFIGURE_DEPENDS ${runtime}/*25519/*.c ${runtime}/v2x/*.c
  ${runtime}/common/backend.c)
file(GLOB p256_sources CONFIGURE_DEPENDS ${runtime}/*p256/*.c)
file(GLOB numbers_sources CONFIGURE_DEPENDS ${runtime}/*/*.c)
list(REMOVE_ITEM numbers_sources ${hashes_sources} ${present_sources} ${curve25519_sources}
  ${p256_sources} ${binary_sources})

# runtime_objects(LIST PART VARIANT KIND) appends the part's objects to the list. KIND is fast,
# small or partial.
function(runtime_objects list part variant kind)
  set(flags ${XISE_WARNINGS} -std=c11 -O2 -nostdlibinc
    -I ${runtime} -I ${runtime}/include -I ${PROJECT_SOURCE_DIR}/intrinsics/include)
  # Tuned for the cycle model that xise-run gives the variant. The banks are left to the program.
  if(variant MATCHES "/rv32e")
    list(APPEND flags -mtune=xise-e2)
  elseif(variant MATCHES "/rv")
    list(APPEND flags -mtune=xise-i5)
  elseif(variant MATCHES "xy")
    list(APPEND flags -mno-xy-banks)
  endif()
  # Its empty asm statements would otherwise take a caller's buffers out of the banks.
  if(variant MATCHES "^em")
    list(APPEND flags -mllvm -xy-serves-no-device)
  endif()
  if(kind STREQUAL "small")
    list(APPEND flags -Os -DXISE_SMALL=1)
  elseif(kind STREQUAL "partial")
    list(APPEND flags -DXISE_MMUL_PARTIAL)
  endif()

  set(sources ${${part}_sources})
  if(NOT part MATCHES "hashes|binary|present")
    set(backend portable)
    if(variant MATCHES "x(mmul|mword|crf)")
      set(backend ${CMAKE_MATCH_1})
    endif()
    string(TOUPPER ${backend} name)
    list(APPEND flags -DXISE_BACKEND=XISE_${name})
    # The files of the other back ends would be empty.
    string(REPLACE ${backend} "none" others "/(portable|mmul|mword|crf)\\.c$")
    list(FILTER sources EXCLUDE REGEX ${others})
  endif()

  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${variant}/${part}-${kind})
  get_directory_property(is_made made-${folder})
  set_directory_properties(PROPERTIES made-${folder} TRUE)
  foreach(source ${sources})
    string(REGEX REPLACE ".*/(.*)/(.*)\\.c$" "${folder}/\\1-\\2.o" object ${source})
    list(APPEND ${list} ${object})
    if(NOT is_made)
      xise_cross_object(${object} ${variant} ${source}
        COMPILER ${XISE_BIN_DIR}/xise-clang DEPENDS ${XISE_CLANG_DEPENDS} FLAGS ${flags})
    endif()
  endforeach()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()
