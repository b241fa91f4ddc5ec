/** Assembles the web app, admits visitors, and has the routes that span features. */
package judge.app.web;
