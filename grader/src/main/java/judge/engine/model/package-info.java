/** Values that all the rest shares, with no input or output. */
package judge.engine.model;
