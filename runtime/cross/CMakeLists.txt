# The tool chain's libxise, for each variant and back end.

cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH runtime)
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${runtime} ${runtime}/include/xise/*.h)
foreach(header ${headers})
  configure_file(${runtime}/${header} ${XISE_LIB_DIR}/${header} COPYONLY)
endforeach()

include(Objects.cmake)
set(outputs "")
set(folders "")

# link_if_made(RESULT PATH CONTENT) makes the path a link, if an earlier one has the same content.
function(link_if_made result path content)
  set_property(DIRECTORY APPEND PROPERTY archives ${path})
  string(MD5 key "${content}")
  get_directory_property(earlier archive-${key})
  if(earlier)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(RELATIVE_PATH earlier BASE_DIRECTORY ${folder})
    file(MAKE_DIRECTORY ${folder})
    file(CREATE_LINK ${earlier} ${path} SYMBOLIC)
  else()
    set_directory_properties(PROPERTIES archive-${key} ${path})
    # An earlier configuration may have left a link here, even one that now leads back to itself.
    if(IS_SYMLINK ${path})
      file(REMOVE ${path})
    endif()
  endif()
  set(${result} "${earlier}" PARENT_SCOPE)
endfunction()

# add_archive(NAME OBJECT...) makes an archive in the caller's `folder`.
function(add_archive name)
  set(objects ${ARGN})
  xise_library_path(original ${name} ${folder})
  link_if_made(is_made ${original} "${objects}")
  if(NOT is_made)
    xise_cross_archive(${name} ${folder} ${objects})
  endif()
  list(APPEND folders ${folder})

  # The library has no floating point, so only a label keeps it from the other ABIs.
  if(folder MATCHES "^(ilp32|lp64)/(.*)")
    set(script ${PROJECT_SOURCE_DIR}/scripts/float_abi.py)
    foreach(width f d)
      set(other ${CMAKE_MATCH_1}${width}/${CMAKE_MATCH_2})
      list(APPEND folders ${other})
      xise_library_path(copy ${name} ${other})
      link_if_made(is_made ${copy} "${width};${objects}")
      if(NOT is_made)
        add_custom_command(OUTPUT ${copy}
          COMMAND ${XISE_PYTHON} ${script} ${width} ${original} ${copy}
          DEPENDS ${original} ${script}
          COMMENT "Labelling lib${name}.a for ${other}"
          VERBATIM)
        list(APPEND outputs ${copy})
      endif()
    endforeach()
  endif()
  return(PROPAGATE outputs folders)
endfunction()

# add_runtime(NAME KIND NUMBERS CURVE25519 P256) makes an archive in the caller's `folder`, with
# those parts from these variants. The hashes and the binary fields are those of its `base`, and
# PRESENT of its `present`.
function(add_runtime name kind numbers curve25519 p256)
  string(REPLACE partial fast others ${kind})
  set(objects "")
  foreach(part numbers curve25519 p256)
    runtime_objects(objects ${part} ${${part}} ${kind})
  endforeach()
  runtime_objects(objects hashes ${base} ${others})
  runtime_objects(objects binary ${base} ${others})
  runtime_objects(objects present ${present} ${others})
  add_archive(${name} ${objects})
  return(PROPAGATE outputs folders)
endfunction()

# add_runtimes(FOLDER BASE PRESENT BEST MMUL) makes a folder's archives. BEST has the folder's best
# extension for products, and MMUL has xmmul, if the folder does.
function(add_runtimes folder base present best mmul)
  # On i5 and em a multiplier beats mmul for Curve25519, and on em for P-256 too.
  if(best MATCHES "^em.*xmmul$")
    add_runtime(xise fast ${best} ${base} ${base})
  elseif(best STREQUAL mmul AND base MATCHES "ic?_zmmul$")
    add_runtime(xise fast ${base}_xmmul ${base} ${base}_xmmul)
  else()
    add_runtime(xise fast ${best} ${best} ${best})
  endif()
  # To keep the build short, a core without the accumulator has only one small back end.
  if(base STREQUAL "em4_dmips")
    set(best ${base})
  endif()
  add_runtime(xise-small small ${best} ${best} ${best})
  if(folder MATCHES "xmmul")
    add_runtime(xise-mmul fast ${mmul} ${mmul} ${mmul})
    add_runtime(xise-partial partial ${mmul} ${mmul} ${mmul})
  endif()
  return(PROPAGATE outputs folders)
endfunction()

# Within an ABI the better base comes first, and so does the faster back end. The driver takes each
# library from the first folder that the program can run.
set(bases ilp32e/rv32ec_zmmul ilp32e/rv32e_zmmul ilp32e/rv32ec ilp32e/rv32e
  ilp32/rv32ic_zmmul ilp32/rv32i_zmmul ilp32/rv32i
  lp64/rv64ic_zmmul lp64/rv64i_zmmul lp64/rv64i)
foreach(unit _xcrf _xmword _xmmul "")
  foreach(base ${bases})
    if(base MATCHES "^lp64" AND unit MATCHES "crf|mword")
      continue()
    endif()
    # An extension makes little use of the multiplier, so two rare bases do without it.
    string(REGEX REPLACE "([ei])_zmmul$" "\\1" extended ${base})
    set(best ${base})
    if(unit)
      set(best ${extended}${unit})
    endif()
    if(NOT base MATCHES "^lp64")
      string(REPLACE _xpresent_xmmul _xmmul_xpresent folder ${base}_xpresent${unit})
      add_runtimes(${folder} ${base} ${extended}_xpresent ${best} ${extended}_xmmul)
    endif()
    add_runtimes(${base}${unit} ${base} ${base} ${best} ${extended}_xmmul)
  endforeach()
endforeach()

# The driver links this ahead of the others, in place of their binary fields.
foreach(base ilp32e/rv32ec ilp32e/rv32e ilp32/rv32ic ilp32/rv32i)
  set(folder ${base}_xmalu)
  set(objects "")
  runtime_objects(objects binary ${folder} fast)
  add_archive(xise-malu ${objects})
endforeach()
list(REMOVE_DUPLICATES folders)
xise_list_variants(${folders})

foreach(variant ${XISE_ARC_VARIANTS})
  string(REGEX MATCH "^[^+]+" base ${variant})
  string(REGEX MATCH "\\+xy" banks ${variant})
  set(best ${base})
  set(present ${base})
  if(variant MATCHES "xcrf")
    set(best ${base}+xcrf)
  elseif(variant MATCHES "xmword")
    set(best ${base}+xmword)
    # To keep the build short, only a core with the accumulator streams its products.
    if(base STREQUAL "em")
      string(APPEND best "${banks}")
    endif()
  elseif(variant MATCHES "xmmul")
    set(best ${base}+xmmul)
  endif()
  if(variant MATCHES "xpresent")
    set(present ${base}+xpresent${banks})
  endif()
  add_runtimes(${variant} ${base} ${present} ${best} ${base}+xmmul)
endforeach()
add_custom_target(libxise ALL DEPENDS ${outputs})

# The driver would link an archive that only an earlier configuration made.
file(GLOB_RECURSE stale ${XISE_LIB_DIR}/libxise*.a)
list(FILTER stale EXCLUDE REGEX "-(context|system)\\.a$")
get_directory_property(archives archives)
list(REMOVE_ITEM stale ${archives})
foreach(archive ${stale})
  file(REMOVE ${archive})
endforeach()
