from qgis.core import QgsExpression, QgsExpressionContext, QgsFeature, QgsVectorLayer

from hearth.plugin.processing.io.styles import STYLES


def test_each_zone_is_drawn_in_one_class_of_error(project):
    fields = "&".join(f"field={name}:double" for name in ("pop_true", "pop_est", "rel_delta"))
    layer = QgsVectorLayer(f"Polygon?{fields}&field=unscored:string", "errors", "memory")
    STYLES["ERRORS"](layer)

    def classes(*values):
        feature = QgsFeature(layer.fields())
        feature.setAttributes(list(values))
        context = QgsExpressionContext()
        context.setFeature(feature)
        rules = layer.renderer().rootRule().children()
        return [rule.label() for rule in rules if QgsExpression(rule.filterExpression()).evaluate(context)]

    assert classes(0, 43, None, None) == ["Too many: nobody lives there"]
    assert classes(0, 0.2, None, None) == classes(100, 90, 10, None) == ["Within 50%"]
    assert classes(0, 43, None, "its count was an input") == classes(None, 7, None, "no true count") == ["Not scored"]
