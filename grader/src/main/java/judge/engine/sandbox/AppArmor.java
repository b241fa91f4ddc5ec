package judge.engine.sandbox;

import java.io.IOException;
import java.nio.file.Path;

/** Ubuntu, from 23.10 on, lets a program use user namespaces only if an AppArmor profile says so. */
final class AppArmor {
    private AppArmor() {}

    /** By the kernel's setting, or by the two steps at which bubblewrap then fails. */
    static boolean mayHaveRefused(String complaint) {
        return ProcFiles.read("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
                        .startsWith("1")
                || complaint.contains("setting up uid map: Permission denied")
                || complaint.contains("Failed RTM_NEWADDR");
    }

    static String commandsToAllow(Path bwrap) {
        Path real;
        try {
            // A profile is matched against the file itself, and /bin is a link.
            real = bwrap.toRealPath();
        } catch (IOException gone) {
            real = bwrap;
        }
        return """
                sudo tee /etc/apparmor.d/judge-bwrap >/dev/null <<'EOF'
                abi <abi/4.0>,
                include <tunables/global>

                profile judge-bwrap "%s" flags=(unconfined) {
                  userns,
                }
                EOF
                sudo apparmor_parser --replace /etc/apparmor.d/judge-bwrap""".formatted(real);
    }
}
