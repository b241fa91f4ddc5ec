/** The tables of assignments, students, hand-ins and marks given by hand. */
package judge.course.store;
