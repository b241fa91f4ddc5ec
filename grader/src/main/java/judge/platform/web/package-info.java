/** What every route needs: requests, sessions, and who may see which problem. */
package judge.platform.web;
