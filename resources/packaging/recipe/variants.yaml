c_stdlib:
  - sysroot
# The bundled KSyntaxHighlighting needs glibc 2.32.
c_stdlib_version:
  - "2.34"
cxx_compiler:
  - gxx
cxx_compiler_version:
  - "15"
qt6_main:
  - "6.12"
