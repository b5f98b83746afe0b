package web

import (
	"net/netip"
	"strings"
	"sync"

	"golang.org/x/net/publicsuffix"

	"gander/core/weburl"
)

// A zone is the part of the network that an address lies in, from the least
// guarded to the most.
type zone int

const (
	zonePublic    zone = iota
	zonePrivate        // this machine or its network: open to some callers
	zoneForbidden      // link-local, cloud metadata, multicast: open to nobody
)

type addressRange struct {
	prefix netip.Prefix
	zone   zone
}

// specialRanges are the ranges that netip has no predicate for. The first match wins.
var specialRanges = sync.OnceValue(func() []addressRange {
	in := func(z zone, cidr string) addressRange { return addressRange{netip.MustParsePrefix(cidr), z} }
	return []addressRange{
		in(zoneForbidden, "100.100.100.200/32"), // Alibaba Cloud metadata
		in(zoneForbidden, "168.63.129.16/32"),   // Azure's host agent
		in(zoneForbidden, "192.0.0.0/24"),       // protocol assignments, Oracle Cloud metadata
		in(zoneForbidden, "fd00:ec2::/32"),      // AWS metadata
		in(zoneForbidden, "fd20:ce::254/128"),   // Google Cloud metadata
		in(zoneForbidden, "255.255.255.255/32"),
		in(zonePrivate, "0.0.0.0/8"),      // reaches this machine on Linux and macOS
		in(zonePrivate, "100.64.0.0/10"),  // carrier-grade NAT, overlay VPNs
		in(zonePrivate, "198.18.0.0/15"),  // benchmarking
		in(zonePrivate, "240.0.0.0/4"),    // reserved, and used inside clouds
		in(zonePrivate, "64:ff9b:1::/48"), // local-use NAT64
		in(zonePrivate, "fec0::/10"),      // site-local
	}
})

func zoneOf(addr netip.Addr) zone {
	addr = embeddedIPv4(addr.WithZone("")) // a prefix never contains a scoped address
	for _, r := range specialRanges() {
		if r.prefix.Contains(addr) {
			return r.zone
		}
	}
	switch {
	case !addr.IsValid(), addr.IsLinkLocalUnicast(), addr.IsMulticast():
		return zoneForbidden
	case addr.IsLoopback(), addr.IsPrivate(), addr.IsUnspecified():
		return zonePrivate
	}
	return zonePublic
}

// embeddedIPv4 returns the IPv4 address that packets to addr end up at, or
// addr if it wraps none.
func embeddedIPv4(addr netip.Addr) netip.Addr {
	if !addr.Is6() || addr.Is4In6() || addr.IsLoopback() {
		return addr.Unmap()
	}
	b := addr.As16()
	switch [12]byte(b[:12]) {
	case [12]byte{}, // IPv4-compatible
		[12]byte{8: 0xff, 9: 0xff},    // IPv4-translated
		[12]byte{0, 0x64, 0xff, 0x9b}: // NAT64
		return netip.AddrFrom4([4]byte(b[12:]))
	}
	if b[0] == 0x20 && b[1] == 0x02 { // 6to4
		return netip.AddrFrom4([4]byte(b[2:6]))
	}
	return addr
}

// fixedAddresses returns the addresses of a host that needs no lookup: a
// literal, or a localhost name.
func fixedAddresses(host string) []netip.Addr {
	if addr, err := netip.ParseAddr(host); err == nil {
		return []netip.Addr{addr}
	}
	if weburl.IsLocalhost(host) {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1}), netip.IPv6Loopback()}
	}
	return nil
}

// zoneOfName judges a name that only a proxy can resolve. One that public DNS
// cannot hold (wiki, db.corp, printer.local) must be on the proxy's own network.
func zoneOfName(host string) zone {
	host = strings.TrimSuffix(host, ".")
	switch host {
	case "metadata", "metadata.google.internal", "metadata.goog", "instance-data", "instance-data.ec2.internal":
		return zoneForbidden
	}
	topLevel := host[strings.LastIndexByte(host, '.')+1:]
	if _, delegated := publicsuffix.PublicSuffix("example." + topLevel); !delegated || topLevel == host || topLevel == "arpa" {
		return zonePrivate
	}
	return zonePublic
}
