/** What a teacher, assistants and students do in the web app: set an assignment, hand it in, and mark it. */
package judge.course;
