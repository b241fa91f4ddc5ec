/** Problems from openleetcode's suites: imported at once, and built when first used. */
@NullMarked
package judge.authoring.suites;

import org.jspecify.annotations.NullMarked;
