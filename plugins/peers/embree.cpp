// Embree's tree for rays, over user geometry: it holds each shape's bounds, and calls back for the
// shape. It is a 3D library, so the boxes stand as columns on the plane in which the rays run.
#include "geometry/bounds.hpp"
#include "metres.hpp"
#include "version.hpp"

#include <colisa/questions.hpp>

#include <embree3/rtcore.h>

#include <memory>
#include <stdexcept>
#include <vector>

namespace {

using namespace colisa;

class Embree {
public:
    static constexpr std::array<Parameter, 1> parameters{{
        {"height", Drawing::tr("How tall it makes each box, as a multiple of a usual shape's size"),
         1000, 0.001, 1e6, 0},
    }};

    void configure(std::string_view /*name*/, double value) {
        m_height = static_cast<float>(value);
    }

    void prepare(const Shapes& shapes) {
        if (!m_device) {
            throw std::runtime_error("Embree could not make a device");
        }
        m_scale = metresPerUnit(shapes);
        m_bounds.resize(shapes.size());
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_bounds[index] = bounds(shapes[index]);
        }
        m_scene.reset(rtcNewScene(m_device.get()));
        rtcSetSceneBuildQuality(m_scene.get(), RTC_BUILD_QUALITY_HIGH);
        RTCGeometry geometry = rtcNewGeometry(m_device.get(), RTC_GEOMETRY_TYPE_USER);
        rtcSetGeometryUserPrimitiveCount(geometry, shapes.size());
        rtcSetGeometryUserData(geometry, this);
        rtcSetGeometryBoundsFunction(geometry, giveBounds, nullptr);
        rtcSetGeometryIntersectFunction(geometry, visit);
        rtcCommitGeometry(geometry);
        rtcAttachGeometry(m_scene.get(), geometry);
        rtcReleaseGeometry(geometry);
        rtcCommitScene(m_scene.get());
    }

    /// The pairs are held until rtcCollide ends, since the sink may throw.
    void find(const Shapes& shapes, PairSink& sink) {
        m_pairs.clear();
        const auto take = [](void* own, RTCCollision* found, unsigned count) {
            Embree& self = *static_cast<Embree*>(own);
            for (const RTCCollision& pair : std::span(found, count)) {
                if (pair.primID0 < pair.primID1 &&
                    overlap(self.m_bounds[pair.primID0], self.m_bounds[pair.primID1])) {
                    self.m_pairs.push_back({pair.primID0, pair.primID1});
                }
            }
        };
        if (shapes.size() > 1) {
            rtcCollide(m_scene.get(), m_scene.get(), take, this);
        }
        sink.addAll(m_pairs.data(), m_pairs.size());
    }

    void walk(const Shapes& /*shapes*/, const Ray& ray, Walk& walk) const {
        const Point start = inFloats(ray.start);
        const Point move = inFloats(ray.end - ray.start);
        Context context{{}, &walk};
        rtcInitIntersectContext(&context.own);
        RTCRayHit asked{};
        asked.ray = {start.x, start.y, 0, 0, move.x, move.y, 0, 0, 1 + slop, ~0U, 0, 0};
        asked.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        rtcIntersect1(m_scene.get(), &context.own, &asked);
    }

private:
    struct Point {
        float x, y;
    };

    struct Context {
        RTCIntersectContext own;
        Walk* walk;
    };

    static constexpr float slop = 4 * std::numeric_limits<float>::epsilon();

    /// Embree drops anything beyond 1.8e18.
    Point inFloats(Vec2 point) const {
        const auto own = inMetres<Point>(point, m_scale);
        return {std::clamp(own.x, -1e18F, 1e18F), std::clamp(own.y, -1e18F, 1e18F)};
    }

    static void giveBounds(const RTCBoundsFunctionArguments* asked) {
        const Embree& self = *static_cast<Embree*>(asked->geometryUserPtr);
        const Aabb& own = self.m_bounds[asked->primID];
        const Aabb box = grown(own, slop * magnitude(own));
        const Point low = self.inFloats(box.min);
        const Point high = self.inFloats(box.max);
        *asked->bounds_o = {low.x, low.y, -self.m_height, 0, high.x, high.y, self.m_height, 0};
    }

    static void visit(const RTCIntersectFunctionNArguments* asked) {
        Walk& walk = *reinterpret_cast<Context*>(asked->context)->walk;
        walk.visit(asked->primID);
        reinterpret_cast<RTCRayHit*>(asked->rayhit)->ray.tfar =
            static_cast<float>(walk.limit()) + slop;
    }

    std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> m_device{rtcNewDevice("threads=1"),
                                                                       rtcReleaseDevice};
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> m_scene{nullptr, rtcReleaseScene};
    double m_scale = 1;
    float m_height = 1;
    std::vector<Aabb> m_bounds;
    std::vector<Pair> m_pairs;
};

} // namespace

COLISA_PLUGIN(detector<Embree>(
    {.name = "embree",
     .summary = withVersion(Drawing::tr("The bounds meet; found with Embree's tree for rays"),
                            RTC_VERSION_STRING),
     .precision = COLISA_SINGLE}))
