/** Makes the cases of a problem of the library, from inputs that its solutions agree on. */
package judge.library.build;
