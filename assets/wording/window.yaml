# The window's controls. Each has a tooltip of the same key under `hint`.
control:
  lessons: Course
  open: Open…
  simulated: Back to simulation
  real_threads: Real threads
  restart: Restart
  back: Back
  play: Play
  pause: Pause
  step: Step
  by_line: Line
  by_operation: Operation
  by_script: Script
  slower: Slower
  faster: Faster
  next_lesson: Next lesson
  file: File
  save: Save
  save_as: Save as…
  export: Export…
  save_page: Hand it out
  pool_sandbox: Empty pool
  heap_sandbox: Empty heap
  practice: Practice…
  what_if: What if…
  undo: Undo
  redo: Redo
  edit: Edit
  predict: Predict
  compare: Compare
  break_it: Break it
  search: Find a failing run
  be_scheduler: Be the scheduler
  difference: Go to the first difference
  view: View
  keys: Keys
  larger_text: Larger
  smaller_text: Smaller
  usual_text: Usual
  full_screen: Full screen
  show_heap: Heap
  show_threads: Threads
  show_code: Outline
  show_timeline: Timeline
  maximise_heap: Heap
  maximise_threads: Threads
  maximise_code: Outline
  maximise_timeline: Timeline
  by_story: Story
  more: More
  source: C++
  show_program: Program
  maximise_program: Program
  try: Try…

hint:
  lessons: Choose a lesson
  open: Open a scenario file
  simulated: Play on the virtual clock
  real_threads: Play on real threads and the real clock
  restart: Start the run again
  start: Go to the start
  end: Go to the end, or a live run's present
  back: Take one step back
  play: Play or pause
  pause: Play or pause
  step: Take one step
  by_line: Step by comparison, move or signal
  by_operation: Step by queue operation
  by_script: Step by script step
  slower: Play more slowly
  faster: Play faster
  zoom_in: Zoom into a large tree
  zoom_out: Zoom out of a large tree
  pan_left: Pan a large tree to the left
  pan_right: Pan a large tree to the right
  time_in: Zoom into the timeline
  time_out: Zoom out of the timeline
  time_fit: Let the timeline follow the clock
  follow: Pin the outline to the next thread
  predict: Ask before each decision
  practice: Practise on a fresh heap
  what_if: Change the run from here on
  undo: Undo a what-if or an edit
  redo: Redo it
  compare: Play it side by side with one change
  break_it: Strike out a line of the executor
  search: Find a failing run
  be_scheduler: Choose which thread moves
  difference: Go to their first difference
  edit: Show or hide the scenario's text
  next_lesson: Open the next lesson
  file: Files, sandboxes and recent files
  save: Save the scenario
  save_as: Save it under a new name
  export: Export a picture, a handout, a page or Java
  save_page: Save this page with the scenario inside
  pool_sandbox: Start with an empty pool
  heap_sandbox: Start with an empty heap
  view: Theme, text size and panels
  larger_text: Larger text
  smaller_text: Smaller text
  usual_text: Usual text size
  show_heap: Show or hide the heap
  show_threads: Show or hide the threads
  show_code: Show or hide the outline
  show_timeline: Show or hide the timeline
  maximise_heap: Maximise the heap
  maximise_threads: Maximise the threads
  maximise_code: Maximise the outline
  maximise_timeline: Maximise the timeline
  full_screen: Fill the screen
  keys: Show all keys
  quit: Quit
  by_story: Step through what the lesson is about
  more: Files, exports, the view and keys
  source: Switch between the outline and the C++
  show_program: Show or hide the program
  maximise_program: Maximise the program
  try: Change the run, compare, predict or break it

# Keys that print no character, by GLFW's code.
key:
  ctrl: Ctrl+
  shift: Shift+
  or: " or "
  32: Space
  262: Right
  263: Left
  264: Down
  265: Up
  266: Page Up
  267: Page Down
  268: Home
  269: End
  290: F1
  291: F2
  292: F3
  293: F4
  297: F8
  300: F11
  298: F9

window:
  title: "{title} – heapbeat"
  title_unsaved: "• {title} – heapbeat"
  score: "{right} of {answers}"
  opening: Opening {name} …
  reading: Reading {name} …
  saving: Saving {name} …
  progress: "{percent}% done"
  long_run: This is a long run
  other_keys: While there are choices, their letters pick them. In a dialog, the arrows and Tab move, Enter chooses and Esc closes.
  speed: "{speed}×"
  position: step {step} of {steps}
  position_open: step {step} of {steps} so far
  dropped: The oldest part of the run was dropped, to stay within the memory cap.
  run_failed: The run could not go on
  hint_with_keys: "{hint} ({keys})"
  ok: OK
  close: Close
  lessons: The course
  open: Open a scenario
  open_button: Open
  cannot_open: That file cannot be opened
  cannot_change: That change cannot be made
  still_open: The current run is unchanged.
  no_such_lesson: there is no such lesson
  bad_link: the scenario in it is damaged, perhaps because the link was cut short
  link: the link
  first_lesson_open: The first lesson is open instead.
  no_display: >-
    cannot open a window: {cause}. These commands need no display:
    `heapbeat lessons`, `heapbeat run SCENARIO` and `heapbeat run SCENARIO --narrate`.
  detail: detail
  more: More
  try: Try something

chapter:
  heap: The heap
  leader: Leader and followers
  periodic: Periodic tasks
  cancel: Cancelling
  size: Pool size
  shutdown: Shutdown
  faults: Faults from production
  rules: Why each line is there

course:
  search: Title, name or Java word
  progress: "{done} of {count} done"
  none: No lesson has those words.
  lesson: "{number}  {title}"
  done: "{number}  {title}  ✓"

key_group:
  first: To start with
  moving: Moving
  trying: Trying
  files: Files
  looking: Looking
  panels: Panels

welcome:
  title: Welcome to heapbeat
  text: |-
    A scheduled thread pool keeps its tasks in a heap, and lets one worker at a time watch the clock. Here a real one runs, beside the Java program that calls it.

    Step, or →, takes a step, and Back, or ←, takes it back. The sentence under the picture says what happened and why. Answer each question with its letter or a click, and the run will show whether you were right.
  start: Start the first lesson
  lessons: Choose a lesson
  keys: Show the keys

file:
  recent: Recent files
  save: Save
  save_as: Save the scenario as
  cannot_save: The file cannot be saved
  unsaved: Save your changes?
  unsaved_text: "{name} has edits or what-ifs that are not saved."
  gone_text: "{name} has been deleted or emptied, so this may be the only copy of its text."
  discard: Discard
  cancel: Cancel
  exists: Replace this file?
  replace: Replace
  changed: The file has changed
  changed_text: Another program has changed the file, and you have unsaved changes here. If you reload, Undo brings yours back.
  later: Decide later
  keep_mine: Keep mine
  overwrite: Save mine over it
  reload: Reload

recovery:
  title: Unsaved work was found
  text: heapbeat ended while {name} had changes that were not saved. A copy of them was kept.
  restore: Restore
  discard: Delete the copy
  failed: "No recovery copy can be kept ({cause}), so save often."

editor:
  read_only: This text has too many different rare characters to be edited here. Use another editor.
  saved: "{name}"
  unsaved: "{name} (not saved)"
  error: "Line {line}: {cause}"
  typing: The picture follows as you type. Esc gives the keys back to it.
  idle: Click the text to change it.
  earlier: Earlier part
  later: Later part
  completes: "Tab completes: {words}"

what_if:
  task_title: What if… {task}
  mend_first: The scenario's text has an error. Mend it, or undo the edit, first.
  too_late: This run cannot go on from here. Step back, or restart it.
  add_key: Add a key
  insert: Insert
  add_task: Add a task
  delay: due in
  takes: takes
  name: name
  period: every
  schedule: Schedule
  repeat: It runs
  once: once
  fixed_rate: at a fixed rate
  fixed_delay: with a fixed delay
  workers: corePoolSize
  set: Set
  policies: Policies
  "on": "On"
  "off": "Off"
  on_reject: If rejected
  pool: Pool
  prestart: prestartAllCoreThreads()
  purge: purge()
  shutdown: shutdown()
  shutdown_now: shutdownNow()
  head: Head
  extract: Extract the head
  choose: Take out
  cancel: cancel(false)
  interrupt: cancel(true)
  remove: Remove it
  when: A change takes effect at {time}, once the threads have done what they are doing. The picture goes there.
  at_once: A change takes effect at once.
  after_operation: A change takes effect once the current operation is done. The picture goes there.

practice:
  title: Practice
  text: You get a fresh heap, and predict six operations on it. The same number deals the same heap to a whole class.
  deal: Deal
  no_number: Type a whole number.

view:
  theme: Theme
  text: Text
  show: Show
  maximise: Maximise
  detail: Detail
  screen: Screen
  focus: Focus

theme:
  light: Light
  dark: Dark
  contrast: High contrast
