# Colours as RRGGBB. A pair is a strong colour for text and lines, and a soft one to go behind them.
# No colour carries a meaning alone: each role and mark also has a word or an icon.

light:
  paper: FFFFFF
  ink: 1A2030
  rule: D0D5DD # borders and grid lines
  edge: 8791A3 # the tree's edges
  banner: 1C2230 # behind the caption
  on_banner: FFFFFF
  quiet: [525C70, EEF0F4] # indices, followers and empty slots
  accent: [1D4ED8, DCE5FD] # what is happening now
  leader: [9A4306, FDEFD9]
  running: [04694D, E0F4EA]
  link: [7626C4, F1E6FD] # what the pointer is on
  danger: [B01E2D, FDE7E9]
  tasks: # each task keeps one, by its name
    - [09697A, DDF2F5]
    - [A3167A, FCE4F3]
    - [3D6B0F, E8F3D8]
    - [4638C2, E7E5FC]
    - [8A4B0B, F9EBD9]
    - [0B5CAD, DFEDFB]
    - [6B6100, F5F1CE]
    - [7A3B5E, F3E5ED]

dark:
  paper: 141821
  ink: EEF1F7
  rule: 363E4F
  edge: 76819A
  banner: 2C3548
  on_banner: FFFFFF
  quiet: [AEB7C9, 222836]
  accent: [93B4FF, 213260]
  leader: [FFC46B, 402E12]
  running: [6CE0B0, 12382D]
  link: [D5B0FF, 36234F]
  danger: [FF9FA8, 481D24]
  tasks:
    - [6FDCEC, 113640]
    - [FF9BDD, 471D3B]
    - [B4E27C, 263A12]
    - [B9B2FF, 2A2660]
    - [F5BE80, 422C12]
    - [8CC6FF, 14334F]
    - [E6DC6E, 3A3610]
    - [E3B3CD, 3D2733]

contrast:
  paper: FFFFFF
  ink: "000000"
  rule: "555555"
  edge: "000000"
  banner: "000000"
  on_banner: FFFFFF
  quiet: [262626, E8E8E8]
  accent: [0020A8, CFDCFF]
  leader: [5E2600, FFE38F]
  running: [003D29, C4F2DA]
  link: [4B0082, EBD6FF]
  danger: [7D0010, FFD9DD]
  tasks:
    - [003C47, C8EEF4]
    - ["650047", FFD3EF]
    - [1F3D00, DCF2BF]
    - [22158A, DBD7FF]
    - [4F2800, FFE2BF]
    - [00336B, CDE4FF]
    - [3B3500, F2ECA6]
    - [4D1534, F0D5E4]
