package judge.engine.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * For root in a container that forbids bubblewrap: each launch runs as a user of its own, who owns nothing. It then reads
 * only what is open to all, and the temporary folders that it was given. The network stays open.
 */
final class SpareUsers {
    static final String VARIABLE = "JUDGE_SPARE_USERS";

    /** A range that distributions never give to accounts. */
    private static final int FIRST = 61184;

    private static final int LAST = 65519;

    private SpareUsers() {}

    static boolean areWanted(Map<String, String> environment) {
        return "on".equals(environment.get(VARIABLE))
                && ProcFiles.field("/proc/self/status", "Uid:", 1).equals("0");
    }

    static int draw() {
        return ThreadLocalRandom.current().nextInt(FIRST, LAST);
    }

    /** What goes before a command. Each launch has its own user, since the limit on processes counts by user. */
    static List<String> becoming(Path setpriv, Set<String> groups) {
        String user = Integer.toString(draw());
        String membership = groups.isEmpty() ? "--clear-groups" : "--groups=" + String.join(",", groups);
        return List.of(
                setpriv.toString(), "--reuid", user, "--regid", user, membership, "--no-new-privs", "--inh-caps=-all");
    }

    static List<String> wrap(Path setpriv, Path prlimit, Launch launch) {
        Set<String> groups = new TreeSet<>();
        Stream.concat(launch.readable().stream(), Stream.ofNullable(launch.writable()))
                .forEach(path -> {
                    for (Path above = path; above != null; above = above.getParent()) {
                        groupOf(above).ifPresent(groups::add);
                    }
                });
        List<String> command = new ArrayList<>(becoming(setpriv, groups));
        command.addAll(Bubblewrap.limited(prlimit, launch, true));
        return command;
    }

    /** Lets only the launches that name something inside a private folder pass through it. */
    static void gate(Path folder) throws IOException {
        Files.setAttribute(folder, "unix:gid", draw());
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x---"));
    }

    private static Optional<String> groupOf(Path path) {
        try {
            return Optional.of((Integer) Files.getAttribute(path, "unix:gid"))
                    .filter(group -> group >= FIRST && group < LAST)
                    .map(String::valueOf);
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    /** Whether every folder on the way to a path lets anyone pass. */
    static boolean canReach(Path path) {
        try {
            for (Path above = (Files.exists(path) ? path.toRealPath() : path).getParent();
                    above != null;
                    above = above.getParent()) {
                if (Files.exists(above)
                        && !Files.getPosixFilePermissions(above).contains(PosixFilePermission.OTHERS_EXECUTE)) {
                    return false;
                }
            }
            return true;
        } catch (IOException unreadable) {
            return false;
        }
    }
}
