# Everything needed to build and test heapbeat without apt. See docs/install.md.
name: heapbeat
channels:
  - conda-forge
dependencies:
  - gcc >=16
  - gxx >=16
  - cmake >=4.4
  - ninja
  - pkg-config
  - yaml
  - utfcpp
  - nlohmann_json
  - cli11
  - fmt
  - libboost-devel
  - imgui >=1.92
  - glfw
  - glad
  - fontconfig
  - freetype
  - cairo
  - giflib
  # pkg-config follows Cairo's description to these.
  - zlib
  - expat
  - xorg-xorgproto
  - doctest
  - xorg-libx11
  - python
