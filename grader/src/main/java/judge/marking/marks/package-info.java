/** The rules that turn findings into marks: attempts, lateness and overrides. */
package judge.marking.marks;
