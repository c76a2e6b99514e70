#include "compare/pane_chain.hpp"

#include "compare/default_chains.hpp"

namespace colisa {

Chain resolvePaneChain(const std::string& text, std::size_t shapes, const Catalogue& catalogue,
                       Progress& progress) {
    if (namesAFile(text)) {
        throw Error(Message::tr(
            "A scene may name detectors, but not plugin files, since opening it would run them"));
    }
    Chain chain = resolveChain(text, catalogue, progress);
    if (!chain.loadFault && !chain.links.front().detector.finds &&
        shapes > mostShapesForBareVolumes) {
        throw Error(
            Message::tr("This would test every pair of %1 shapes. Put an index in front of it")
                .arg(shapes));
    }
    return chain;
}

} // namespace colisa
