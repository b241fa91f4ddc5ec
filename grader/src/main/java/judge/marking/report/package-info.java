/** What marking gives back: the gradebook, feedback and reports. */
package judge.marking.report;
