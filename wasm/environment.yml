# Not Emscripten 4.0.9: conda-forge pairs it with binaryen 117, and every optimised link fails.
channels:
  - conda-forge
dependencies:
  - verilator=5.052
  - emscripten=3.1.58
  - yosys=0.69
  - clang=19.1.7
  - lld=19.1.7
  - binaryen=117
