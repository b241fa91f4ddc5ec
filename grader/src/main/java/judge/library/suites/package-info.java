/** Problems from openleetcode's suites: imported at once, and built when first used. */
package judge.library.suites;
