/** Each LMS's download and gradebook, a class for each. */
package judge.marking.lms;
