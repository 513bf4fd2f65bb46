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
