/** Reading and writing ICPC and Kattis problem packages. */
package judge.authoring.packages;
