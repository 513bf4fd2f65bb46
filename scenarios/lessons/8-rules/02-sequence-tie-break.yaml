title: Why ties have a sequence number
goal: >-
  See what keeps tasks that are due together in order.
about: >-
  load, edit and save were scheduled in that order, and
  all are due at 1s. There is one worker.
focus: heap
script:
  - {schedule: load, delay: 1s, setup: true}
  - {schedule: edit, delay: 1s, setup: true}
  - {schedule: save, delay: 1s, setup: true}
  - sleep: 1s
  - ask: >-
      When load leaves, the last entry, save, is lifted
      to fill its hole. Which task runs second?
    choices:
      - right: edit
        why: >-
          The due times tie, so the lower sequenceNumber
          wins, and edit moved up.
        click: 1
      - wrong: save
        why: >-
          It ties with edit, but has the higher
          sequenceNumber.
        click: 2
    expect: {ran: [load, edit, save]}
  - ask: >-
      The tie-break is struck out, so these three
      compare as equal. In which order do they run?
    choices:
      - wrong: load, edit, save
        why: >-
          A heap does not remember the order of arrival.
      - right: load, save, edit
        why: >-
          When load left, the last entry, save, was
          lifted into its hole. It tied with edit, so it
          stayed at the head and ran next.
    expect: {ran: [load, save, edit]}
    when: broken
takeaway: >-
  The sequenceNumber makes every key different, so equal
  due times run in their order of arrival.
broken:
  without: sequence_tie_break
  takeaway: >-
    A heap alone does not keep equal keys in their order
    of arrival.
