/** An assignment as a course has set it: when it is open, and how attempts count. */
package judge.course.assignment;
