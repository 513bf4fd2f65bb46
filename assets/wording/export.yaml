export:
  start: The run begins.
  step: "{step}.  {text}"
  headed: "{heading}: {text}"
  with_choice: "{text}  ({letter}) {choice}"
  every_line: every line
  position: Step
  name_line: "Name: ______________________________"
  at_time: "The time is {now}. "
  draw_it: Draw the heap as it will be
  answers: Answer key
  answer_later: The answer comes after the steps that were exported.

  unknown_format: "cannot tell the format of {file}; end its name with .png, .svg, .gif, .pdf, .html or .java"
  unknown_theme: "there is no theme {name}; the themes are light, dark and contrast"
  bad_size: "each side of --size must be from {least} to {most} pixels for this format"
  worksheet_needs_pdf: a worksheet must be a .pdf file
  backwards: --to must not come before --from
  no_such_step: "the run has no such step; its steps go from 0 to {last}"
  no_such_panel: a heap scenario has only the panels heap, program and code
  one_step: "this format holds one step; choose it with --step"
  too_long: "that is over {most} steps, the most that this format usefully holds; narrow it with --from and --to"
  too_long_for_java: "a Java program can hold at most {most} steps; use repeat for the rest"
  too_far: "these steps lie beyond the limit on recorded events; choose earlier ones with --step or --to"
  no_page: this copy of heapbeat was made without the page; in a checkout, ./heapbeat web builds it
  page_needs_html: the page must be an .html file
  too_long_for_page: "the page opens scenarios of at most {most} MiB"
  no_questions: these steps hold nothing to predict, so the worksheet would be empty
  empty_answer: the question on line {line} has no answer, because its expect is empty
  wrong_answer: "the answer on line {line} is not true of the run; `heapbeat run` shows what is"
  unreached_answer: the run ends before the question on line {line} is answered
  progress: "exporting: {percent}%"

  title: Export
  png: Picture (PNG)
  svg: Drawing (SVG)
  gif: Animation (GIF)
  pdf: Handout (PDF)
  worksheet: Worksheet (PDF)
  html: Web page (HTML)
  of_this_step: It shows this step, in the theme and with the panels that you see.
  of_steps: from step
  to_step: to
  bad_steps: Type whole numbers for the steps.
  java: Program (Java)
  of_the_program: It runs on any JDK from 17, with the command java and its name.
  button: Export
  failed: The export failed
  done: "Written to {file}"
  downloaded: "{file} has gone to your browser's downloads."
