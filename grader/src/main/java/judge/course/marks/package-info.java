/** Keeps an assignment's marks up to date, by giving its stored hand-ins to marking. */
package judge.course.marks;
