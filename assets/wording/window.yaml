# The window's controls. Each has a tooltip of the same key under `hint`.
control:
  lessons: Lessons
  open: Open…
  simulated: Simulated
  real_threads: Real threads
  restart: Restart
  back: Back
  play: Play
  pause: Pause
  step: Step
  by_line: Line
  by_operation: Operation
  by_script: Script
  slower: "−"
  faster: +

hint:
  lessons: Choose a lesson
  open: Open a scenario file
  simulated: "Play on a virtual clock: the same run every time"
  real_threads: Play on the operating system's threads and the real clock
  restart: Start the run again
  start: Go to the start
  end: Go to the end, or on real threads to the present
  back: Take one step back
  play: Play or pause
  pause: Play or pause
  step: Take one step
  by_line: Step one comparison, move or signal at a time
  by_operation: Step one queue operation at a time
  by_script: Step one step of the script at a time
  slower: Play more slowly
  faster: Play faster
  zoom_in: Zoom into a large tree
  zoom_out: Zoom out of a large tree
  pan_left: Pan a large tree to the left
  pan_right: Pan a large tree to the right
  quit: Quit

# Keys that print no character, by GLFW's code.
key:
  ctrl: Ctrl+
  shift: Shift+
  32: Space
  256: Esc
  257: Enter
  262: Right
  263: Left
  264: Down
  265: Up
  266: Page Up
  267: Page Down
  268: Home
  269: End
  290: F1
  300: F11

window:
  title: "{title} – heapbeat"
  step_by: step by
  speed: "{speed}×"
  position: step {step} of {steps}
  position_open: step {step} of {steps} so far
  dropped: The oldest part of the run was dropped, to stay within the memory cap.
  run_failed: The run could not go on
  hint_with_keys: "{hint} ({keys})"
  ok: OK
  close: Close
  lessons: Lessons
  open: Open a scenario
  open_button: Open
  cannot_open: That file cannot be opened
  still_open: The current run is unchanged.
  no_display: >-
    cannot open a window: {cause}. These commands need no display:
    `heapbeat lessons`, `heapbeat run SCENARIO` and `heapbeat run SCENARIO --narrate`.

chapter:
  heap: The heap
  leader: Leader and followers
  periodic: Periodic tasks
  cancel: Cancelling
  size: Pool size
  shutdown: Shutdown
  faults: Faults from production
