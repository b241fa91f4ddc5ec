/** The form that writes a problem. */
package judge.authoring.web;
