/** Makes a problem's cases from its generator, its bounds and its reference. */
package judge.engine.cases;
