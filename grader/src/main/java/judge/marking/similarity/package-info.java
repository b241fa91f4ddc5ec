/** Finds sources that are alike. */
package judge.marking.similarity;
