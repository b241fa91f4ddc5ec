/** The assignment file: problems, deadline, credit and feedback. */
package judge.marking.settings;
