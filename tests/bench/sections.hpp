#pragma once

// Each prints its rows of the table.

namespace heapbeat::bench {

void frame_section();
void window_section();
void seek_section();
void edit_section();
void recording_section();
void hour_section();
void report_section();
void explore_section();
void library_section();
void export_section();
void mark_section();
void page_section();

}  // namespace heapbeat::bench
