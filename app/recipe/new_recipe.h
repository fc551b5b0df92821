#pragma once

class QAction;
class QWidget;

namespace feedbench {

class Opener;

/// Makes the action ask for a new recipe, and open the result.
void connectNewRecipe(QAction* action, Opener* opener, QWidget* window);

} // namespace feedbench
