// Covers a patch of a figure by each pixel's signed distance to the figure's edges. Lengths are in pixels.

// One edge a texel. A texture, because OpenGL adapters may have no storage buffers.
@group(0) @binding(0) var edges: texture_2d<f32>;

const EDGES_A_ROW = 2048;

struct Fragment {
    @builtin(position) position: vec4f,
    // The first edge, the number of edges, and the winding number to the left of the patch.
    @location(0) @interpolate(flat, either) span: vec3i,
    // Growth, half the stroke's width (negative for a fill), and the width over which the edge fades.
    @location(1) @interpolate(flat, either) style: vec3f,
    @location(2) @interpolate(flat, either) colour: vec4f,
}

@vertex
fn place(
    @builtin(vertex_index) corner: u32,
    @location(0) bounds: vec4f,
    @location(1) span: vec3i,
    @location(2) style: vec3f,
    @location(3) colour: vec4f,
) -> Fragment {
    let at = select(bounds.xy, bounds.zw, vec2((corner & 1u) != 0u, (corner & 2u) != 0u));
    return Fragment(vec4(at.x, -at.y, 0.0, 1.0), span, style, vec4(colour.rgb * colour.a, colour.a));
}

fn inside(depth: f32, fade: f32) -> f32 {
    return smoothstep(0.0, 1.0, depth / fade + 0.5);
}

@fragment
fn cover(in: Fragment) -> @location(0) vec4f {
    var nearest = 1e12;
    var winding = in.span.z;
    for (var i = in.span.x; i < in.span.x + in.span.y; i++) {
        let edge = textureLoad(edges, vec2(i & (EDGES_A_ROW - 1), i / EDGES_A_ROW), 0);
        let along = edge.zw - edge.xy;
        let offset = in.position.xy - edge.xy;
        let gap = offset - along * saturate(dot(offset, along) / max(dot(along, along), 1e-12));
        nearest = min(nearest, dot(gap, gap));
        let crossing = i32(edge.y <= in.position.y) - i32(edge.w <= in.position.y);
        winding += select(0, crossing, (offset.x * along.y - offset.y * along.x) * along.y > 0.0);
    }
    let stroked = in.style.y >= 0.0;
    let depth = in.style.x + select(-1.0, 1.0, winding != 0 && !stroked) * sqrt(nearest);
    let half_width = max(in.style.y, 0.0);
    let hollow = select(0.0, inside(depth - half_width, in.style.z), stroked);
    return in.colour * (inside(depth + half_width, in.style.z) - hollow);
}
