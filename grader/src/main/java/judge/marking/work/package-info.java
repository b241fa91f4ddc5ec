/** The input to marking: one student's files, and which problem each is for. */
package judge.marking.work;
