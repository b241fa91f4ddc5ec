/** Writing a problem, from a form or from a scaffold. */
package judge.authoring;
