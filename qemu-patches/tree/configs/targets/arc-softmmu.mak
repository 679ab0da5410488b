TARGET_ARCH=arc
TARGET_XML_FILES= gdb-xml/arc-core.xml gdb-xml/arc-aux.xml
CONFIG_XISE=y
