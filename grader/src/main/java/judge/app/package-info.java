/** The program as a whole: its start, and the list of its commands. It alone knows every feature. */
package judge.app;
