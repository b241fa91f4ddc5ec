/** A course's pages and routes. */
package judge.course.web;
