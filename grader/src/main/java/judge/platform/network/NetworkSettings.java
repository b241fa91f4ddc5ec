package judge.platform.network;

import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.model.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens, and the names that it answers to.
 *
 * @param names further host names, such as a proxy's
 * @param shown the names or whole addresses to give the room, before the machine's own
 * @param certificate null where all is plain HTTP
 */
public record NetworkSettings(
        InetAddress address,
        Set<String> names,
        List<String> shown,
        @Nullable ServerCertificate certificate) {
    private static final Pattern HOST = Pattern.compile("(\\[[0-9a-f:.]+]|[a-z0-9._-]+?)\\.?(?::\\d{1,5})?");

    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    private static final Pattern ADDRESS = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[.*]");

    public NetworkSettings(InetAddress address, Set<String> names) {
        this(address, names, List.of(), null);
    }

    /** With the judge's own certificate, which a new one makes out to the machine's names and addresses. */
    public NetworkSettings encrypted(Path certificateFile, Instant now) {
        Set<String> hosts = new TreeSet<>(Set.of("localhost", "127.0.0.1"));
        names.stream().filter(name -> name.matches("[a-z0-9.-]+")).forEach(hosts::add);
        ownAddresses().forEach(own -> hosts.add(own.getHostAddress()));
        return with(ServerCertificate.keptIn(certificateFile, hosts, now));
    }

    public NetworkSettings with(ServerCertificate given) {
        return new NetworkSettings(address, names, shown, given);
    }

    /** The host in a name, or in an address such as {@code https://judge.example:8443/}. */
    public static String hostOf(String typed) {
        Matcher host = HOST.matcher(typed.strip().toLowerCase(Locale.ROOT).replaceAll("^https?://|/$", ""));
        if (!host.matches()) {
            throw new Refusal(
                    "--name takes a host name, such as judge.example.org, or a proxy's address, such as https://judge.example.org.");
        }
        return host.group(1);
    }

    /** Whether only this machine's own user is expected. Anywhere else, everything needs a login. */
    public boolean isPrivate() {
        return address.isLoopbackAddress() && names.isEmpty();
    }

    /** A page that reaches the server through a name of its own, by DNS rebinding, fails this. */
    public boolean answersTo(String hostHeader) {
        Matcher host = HOST.matcher(hostHeader.toLowerCase(Locale.ROOT));
        if (!host.matches()) {
            return false;
        }
        String name = host.group(1);
        return LOOPBACK.matcher(name).matches()
                || names.contains(name)
                || (!isPrivate() && ADDRESS.matcher(name).matches());
    }

    public static boolean isLoopback(String hostHeader) {
        Matcher host = HOST.matcher(hostHeader.toLowerCase(Locale.ROOT));
        return host.matches() && LOOPBACK.matcher(host.group(1)).matches();
    }

    /** The whole addresses among the names, as a browser states its origin. */
    public List<String> proxies() {
        return shown.stream()
                .map(NetworkSettings::tidied)
                .filter(name -> name.contains("://"))
                .toList();
    }

    private static String tidied(String name) {
        return name.strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("/$", "")
                .replaceAll("^(https://.*):443$|^(http://.*):80$", "$1$2");
    }

    /** For a browser on this machine. */
    public String localUrl(int port) {
        InetAddress local = address.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : address;
        return (local.isLoopbackAddress() ? "http://" : scheme()) + inUrl(local) + ":" + port;
    }

    /** For other machines, the likeliest first. */
    public List<Address> networkAddresses(int port) {
        Stream<Address> named = shown.stream()
                .map(NetworkSettings::tidied)
                .map(name -> name.contains("://")
                        ? new Address(name, "")
                        : direct(name + (name.matches(".*:\\d+") ? "" : ":" + port), false));
        return Stream.concat(
                        named,
                        address.isLoopbackAddress() && !shown.isEmpty()
                                ? Stream.empty()
                                : ownAddresses().stream().map(own -> direct(inUrl(own) + ":" + port, true)))
                .toList();
    }

    /** No authority vouches for a bare address. */
    public Address direct(String hostAndPort, boolean isBare) {
        return new Address(
                scheme() + hostAndPort,
                certificate != null && (isBare || certificate.isSelfSigned()) ? certificate.fingerprint() : "");
    }

    private String scheme() {
        return certificate == null ? "http://" : "https://";
    }

    private List<InetAddress> ownAddresses() {
        if (!address.isAnyLocalAddress()) {
            return List.of(address);
        }
        List<InetAddress> own = new ArrayList<>();
        try {
            for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (card.isUp() && !card.isLoopback() && !card.getName().matches("(docker|br-|veth|virbr|vmnet).*")) {
                    card.inetAddresses().filter(Inet4Address.class::isInstance).forEach(own::add);
                }
            }
        } catch (SocketException unknown) {
            // Loopback is all that is known then.
        }
        return own.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : own;
    }

    private static String inUrl(InetAddress host) {
        return host instanceof Inet6Address ? "[" + host.getHostAddress() + "]" : host.getHostAddress();
    }
}
