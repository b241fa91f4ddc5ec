/** The list of problems in the browser. */
package judge.library.web;
